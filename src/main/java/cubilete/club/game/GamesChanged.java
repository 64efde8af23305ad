package cubilete.club.game;

import cubilete.club.Club;
import java.util.List;

/** Observed within the transaction that counts them: these games have another status, other players or another result. */
public record GamesChanged(Club club, List<GameUpdate> updates) {}
