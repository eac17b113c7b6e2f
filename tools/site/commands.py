"""The commands of build.py."""

from tools.site.nodejs import install_packages

if __name__ == "__main__":
    install_packages()
