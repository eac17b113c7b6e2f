"""The real app on a first visit: installable, and within its download budget."""

from tools.driver.pages import wait_for


def test_a_first_visit_takes_at_most_six_megabytes_and_chromium_would_install_it(open_page, server):
    server.compress = True
    page = open_page(persistent=True)
    wait_for(page, offline="ready")
    assert [served for served in server.log if served.status != 200] == []
    assert server.bytes_sent <= 6_000_000
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
