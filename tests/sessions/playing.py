from macroscope_desktop.sessions.probe import Probe


def give(game, command):
    """Give a command as the player whom the table is waiting for."""
    sight = game.sight()
    game.act(sight.player if isinstance(game, Probe) else sight.speaker, command)


def offered(game):
    """The cards behind the pictures on offer, fetched by their keys."""
    return [game.picture.offered(offer.key) for offer in game.sight().offers]
