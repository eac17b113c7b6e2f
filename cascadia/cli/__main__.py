"""`python -m cascadia.cli` is the same as `mossmori`."""

from cascadia.cli.main import main

if __name__ == "__main__":
    raise SystemExit(main())
