"""An attempt is a verb on a person or thing that is there. This package runs attempts for both games.

1. A game describes the party's surroundings (`rules`), and `targets` finds the people and scenery in them.
2. `reading` matches a typed sentence to a verb and a target, and `preview` shows that with its odds and stakes.
3. The player sends `trying.Try`. `plans` checks it, the referee weighs it, and the game rolls.
4. `outcomes` changes the target, its card and the `ledger`. In a fight, the game plays the verb's stunt instead.
"""
