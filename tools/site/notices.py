def notices(sources: list[str]) -> str:
    return ""
