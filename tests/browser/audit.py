"""Checks that hold for every screen: axe's rules, and layout at every size."""

from pathlib import Path

from tools.site.paths import NODE_MODULES

SIZES = [(320, 568), (390, 664), (390, 844), (844, 390), (820, 1180), (1440, 900)]

_AXE = (NODE_MODULES / "axe-core" / "axe.min.js").read_text("utf-8")
_LAYOUT = Path(__file__).with_suffix(".mjs").read_text("utf-8").replace("export ", "")


def settle(page):
    """Wait until fonts, short animations and the next frames are done."""
    page.evaluate("""async () => {
        await document.fonts.ready;
        for (const animation of document.getAnimations()) animation.finish();
        for (let n = 0; n < 2; n++) await new Promise(requestAnimationFrame);
    }""")


def axe_faults(page):
    """In the light theme and in the dark one."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {_AXE} }}")
    faults = []
    for scheme, only in (("dark", {"runOnly": ["color-contrast"]}), ("light", {})):
        page.emulate_media(color_scheme=scheme)
        settle(page)
        options = {"preload": False, "resultTypes": ["violations"], **only}
        found = page.evaluate("async (options) => (await axe.run(options)).violations", options)
        faults += [
            f"{scheme} {v['id']}: {node['html'][:150]}" for v in found for node in v["nodes"]
        ]
    return faults


def layout_faults(page):
    settle(page)
    return page.evaluate(f"() => {{ {_LAYOUT}; return layoutFaults(); }}")


def all_faults(page):
    """Of the screen as it stands: by axe, at each size, and on a phone with text at 200%."""
    original = page.viewport_size
    faults = axe_faults(page)
    for (width, height), text in [*((size, "100%") for size in SIZES), ((390, 844), "200%")]:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("size => { document.documentElement.style.fontSize = size; }", text)
        faults += [f"{width}x{height} {text} {fault}" for fault in layout_faults(page)]
    page.evaluate("() => { document.documentElement.style.fontSize = ''; }")
    page.set_viewport_size(original)
    return faults
