"""The first release stored no edition with a match.

Its own games won over any other, so a match with one of these ids began under ours, and any other
under the operator's. This is a fact about stored matches: never add to it.
"""

_IDS = """
alice anti-king-1 anti-king-2 antichess atomic avalanche balbo battle belarusian bughouse
byzantine capablanca chess chess960 chu-shogi circular conversion crazyhouse cross custom cylinder
dimension-x duck dynamo extinction five-boards fortress four-handed glinski gothic grand haynie
highcastle horde hostage jabberwocky janus king-capture king-of-the-hill klein knight-relay
kriegspiel legan line-chess magnetic marseillais mobius overloader-restorer pocket-mutation
progressive progressive-circe projective projective-3d racing-kings rank-cylinder raumschach
reincarnation seirawan shabel shogi smallest-2d smallest-3d tavreli three-check three-player torus
torus-3d transportation triangular triplets troitzky viking way-of-the-knight xiangqi
"""
BUILT_IN = frozenset(_IDS.split())
