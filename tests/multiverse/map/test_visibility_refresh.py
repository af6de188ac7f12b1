"""The engine brings what the party sees up to date between frames, whichever rule made the change."""

from delve.games.multiverse.campaign import dispatcher
from delve.games.multiverse.map import grid
from delve.games.multiverse.map.terrain import WALL, painted
from delve.games.multiverse.model.world import Frame
from delve.games.multiverse.stats import vision
from tests.multiverse.kit import scene


def test_each_frame_sees_what_the_one_before_it_changed():
    fight = scene("A . . g")
    foe, looks = fight["g"], []

    class Build(Frame, frozen=True):
        sign: str

        def run(self, play):
            play.world.terrain = painted(play.world.terrain, grid.at(2, 0), self.sign)

    class Look(Frame, frozen=True):
        def run(self, play):
            looks.append(vision.seen(play, foe))

    play = fight.game.play(fight.state, read_only=False)
    play.push(Look(), Build(WALL), Look(), Build("."), Look())
    dispatcher.run_until_prompt(play)
    assert looks == [True, False, True]
