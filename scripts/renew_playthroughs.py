"""Play the seeded games again and keep their transcripts, after a deliberate change of rules, bots or wording."""

from tests.playthroughs.transcripts import FOLDER, PLAYTHROUGHS

if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, lines in PLAYTHROUGHS.items():
        (FOLDER / f"{name}.txt").write_text("".join(f"{line}\n" for line in lines()), "utf-8", newline="\n")
    print(f"Renewed {FOLDER}. Read the diff before you commit it.")
