"""Whether the shipped puzzles hold for today's levels and coach, on futures that are new."""

from collections import Counter
from statistics import median

from cascadia.bots.slices import finish
from cascadia.core.steps import Place, read_step
from cascadia.formats.packed import unpack
from cascadia.page.puzzles import attempted
from tools.puzzles import shipped
from tools.puzzles.deep import Survey, lead_to_the_end
from tools.puzzles.mining import FUTURES


def main() -> None:
    leads, outcomes = [], Counter[str]()
    for puzzle in shipped.read()["puzzles"]:
        answer, tempting = read_step(puzzle["answers"][0]), read_step(puzzle["tempting"])
        if not (isinstance(answer, Place) and isinstance(tempting, Place)):
            raise TypeError(f"puzzle {puzzle['id']} has a move that is no placement")
        survey = Survey(unpack(puzzle["game"]).state)
        leads.append(lead_to_the_end(survey, answer, tempting, FUTURES, seed=1).mean / 1000)
        outcomes[finish(attempted(puzzle, tempting))["outcome"]] += 1
    print(f"Lead of the answer: median {median(leads):.1f}, least {min(leads):.1f}")
    print(f"Under one point: {sum(lead < 1 for lead in leads)} of {len(leads)}")
    print(f"The coach on the tempting move: {dict(outcomes)}")


if __name__ == "__main__":
    main()
