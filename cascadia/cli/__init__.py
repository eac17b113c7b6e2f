"""The `mossmori` command. It is not shipped to the browser. See docs/cli.md."""
