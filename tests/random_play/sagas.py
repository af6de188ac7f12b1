"""The adapters for campaigns: each game, with the random players steered into the long story."""

from delve.story import campaign, telling
from tests.random_play.adapters import AdventurersAdapter
from tests.random_play.campaign import CampaignAdapter

INTEREST = {campaign.HOME: 8, campaign.FOUNDING: 1, campaign.VOICE: 5, "sell": 0.3}


class InASaga:
    milestones = frozenset({"story_begin", "story_answer_call", "story_choose", "story_voice", "second adventure"})

    def interest(self, state, prompt):
        if prompt.kind == telling.KIND:
            return 1
        return INTEREST.get(prompt.kind) or super().interest(state, prompt)

    def reached(self, step):
        saga = step.after.world.saga
        later = {"second adventure"} if saga and saga.chapter and saga.history else set()
        return later | {str(step.answer.__struct_config__.tag)}


class AdventurersSaga(InASaga, AdventurersAdapter):
    name = "adventurers-saga"
    seeds = 4

    def secrets(self, state):
        """A call for help names its villain, where a single quest does not."""
        saga, bosses = state.world.saga, self.game.content.bosses
        return super().secrets(state) - {
            bosses[card.boss].name for card in (saga.cards.values() if saga else ()) if card.boss
        }


class MultiverseSaga(InASaga, CampaignAdapter):
    name = "multiverse-saga"


SAGAS = [AdventurersSaga(), MultiverseSaga()]
