from msgspec.structs import replace


def change(table, who, **kinds):
    table.run(table.room.change_content(table.person(who), replace(table.table.game.content, **kinds)))


def test_new_content_is_saved_with_the_table_and_undo_stops_there(table):
    quests, current = table.table.game.content.quests, table.world.quest
    assert table.screen("Host").undo
    change(table, "Host", quests={current: replace(quests[current], name="Renamed")})
    table.restart()
    assert (table.screen("Ann").title, table.screen("Host").undo) == ("Renamed", None)
    assert "changes the table's content" in table.log("Ann")[-1]


def test_content_that_lacks_what_the_game_uses_is_refused_by_name(table):
    quests, current = table.table.game.content.quests, table.world.quest
    others = {key: quest for key, quest in quests.items() if key != current}
    table.refuses(f"still uses {quests[current].name}", change, table, "Host", quests=others)
    assert table.table.game.content.quests == quests


def test_a_player_cannot_change_the_content(table):
    table.refuses("Only Host", change, table, "Ann")
