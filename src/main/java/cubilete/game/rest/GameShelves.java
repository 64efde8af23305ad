package cubilete.game.rest;

import cubilete.engine.Game;
import cubilete.engine.Table;
import cubilete.game.GameType;
import cubilete.game.NewGame;
import cubilete.game.StoredGame;
import cubilete.game.play.GameService;
import cubilete.game.read.GameQueries;
import cubilete.platform.access.Caller;
import cubilete.platform.retry.IdempotencyKey;
import cubilete.platform.retry.KeptAnswers;
import cubilete.platform.retry.Retries;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.UUID;

/** Where the repeat of a request finds its first answer, among those that are kept with games. */
@Singleton
class GameShelves {

    private final KeptAnswers answers;
    private final GameQueries queries;
    private final GameService games;

    GameShelves(KeptAnswers answers, GameQueries queries, GameService games) {
        this.answers = answers;
        this.queries = queries;
        this.games = games;
    }

    Retries.Shelf ofCreation(NewGame game, Caller caller) {
        return new Retries.Shelf(
                answers::findCreation,
                need -> games.policy(Table.empty(game.settings()), game.seats(), caller)
                        .require(need));
    }

    <G extends Game<G>> Retries.Shelf of(GameType<G> type, UUID id, Caller caller) {
        return new Retries.Shelf(key -> queries.find(type, id).flatMap(game -> find(game, key)), need -> {
            var game = queries.load(type, id);
            games.policy(game.table(), game.seats(), caller).require(need);
        });
    }

    /** Accepting a rematch is asked of the old game, but changes the new one and is kept with it. */
    private <G extends Game<G>> Optional<KeptAnswers.Found> find(StoredGame<G> game, IdempotencyKey key) {
        return answers.find(game.id(), key, game.answerContext())
                .or(() -> Optional.ofNullable(game.table().rematchId())
                        .flatMap(next -> queries.find(game.type(), UUID.fromString(next)))
                        .flatMap(next -> answers.find(next.id(), key, next.answerContext())));
    }
}
