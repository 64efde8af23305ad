package cubilete.contract;

/** A state that a request may meet. */
sealed interface Scene permits GameScene, ClubScene, TournamentScene, TrialScene {

    /** Makes a new game of that kind, and brings it there. */
    Staged stage(String kind);
}
