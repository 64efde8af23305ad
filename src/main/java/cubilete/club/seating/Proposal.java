package cubilete.club.seating;

import cubilete.club.Club;
import cubilete.game.access.Intervention;

/** Observed before a change to a game that the club has arranged, in its transaction. Whoever arranged it may refuse. */
public record Proposal(Club club, Intervention change) {}
