"""The adapters for campaigns: each game, with the random players steered into the long story."""

from delve.story import campaign, telling
from tests.random_play.adapters import AdventurersAdapter
from tests.random_play.campaign import CampaignAdapter

INTEREST = {campaign.HOME: 8, campaign.FOUNDING: 1, campaign.VOICE: 1, "sell": 0.3}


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


class MultiverseSaga(InASaga, CampaignAdapter):
    name = "multiverse-saga"


SAGAS = [AdventurersSaga(), MultiverseSaga()]
