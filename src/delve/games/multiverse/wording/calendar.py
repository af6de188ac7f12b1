"""The house calendar has twelve months of thirty days."""

MONTHS = (
    "Thaw",
    "Sowing",
    "Blossom",
    "Hay",
    "Highsun",
    "Reaping",
    "Vintage",
    "Leaffall",
    "Mist",
    "Frost",
    "Longnight",
    "Hunger",
)
DAYS_A_MONTH = 30


def day(number: int) -> str:
    months, date = divmod(number, DAYS_A_MONTH)
    years, month = divmod(months, len(MONTHS))
    return f"{date + 1} {MONTHS[month]}" + (f", year {years + 1}" if years else "")


def date(minutes: int) -> str:
    return day(minutes // (24 * 60))


def time(minutes: int) -> str:
    return f"{minutes // 60 % 24}:{minutes % 60:02}"
