package cubilete.generala;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.engine.BotLevel;
import cubilete.engine.Command;
import cubilete.engine.Computer;
import cubilete.engine.EndReason;
import cubilete.engine.History;
import cubilete.engine.Player;
import cubilete.engine.Settings;
import cubilete.game.Assessment;
import cubilete.game.GameCodec;
import cubilete.game.GameRenderer;
import cubilete.game.GameType;
import cubilete.game.codec.CommonFields;
import cubilete.generala.rules.Generala;
import cubilete.generala.rules.GeneralaPreset;
import cubilete.generala.strategy.Review;
import cubilete.platform.json.Form;
import cubilete.platform.limits.Budget;
import cubilete.text.Words;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Plugs Generala into the service. */
@Singleton
class GeneralaType implements GameType<Generala> {

    private final GeneralaCodec codec = new GeneralaCodec();
    private final GeneralaRenderer renderer = new GeneralaRenderer();
    private final Solutions solutions;

    GeneralaType(Solutions solutions) {
        this.solutions = solutions;
    }

    @Override
    public String name() {
        return "generala";
    }

    @Override
    public Settings.Order defaultOrder() {
        return Settings.Order.DRAWN;
    }

    @Override
    public List<String> defaultPlayers() {
        return List.of("Player 1");
    }

    @Override
    public Form<ObjectNode> rules(Settings settings, boolean hasComputers) {
        return HouseRulesJson.IN_FULL;
    }

    @Override
    public List<String> presets() {
        return Stream.of(GeneralaPreset.values()).map(Words::of).toList();
    }

    @Override
    public Form<Command.Join> join(Supplier<Optional<Generala>> game) {
        return Form.of("name bot", fields -> CommonFields.join(fields, 0, game));
    }

    @Override
    public GameCodec<Generala> codec() {
        return codec;
    }

    @Override
    public GameRenderer<Generala> renderer() {
        return renderer;
    }

    @Override
    public Computer<Generala> computer(Budget budget) {
        return solutions.bots(budget);
    }

    @Override
    public boolean isReady(Generala game, BotLevel level) {
        return solutions.isReady(game.rules(), level);
    }

    @Override
    public void prepare(Generala game, Budget budget) {
        var levels = game.table().players().stream()
                .map(Player::bot)
                .filter(Objects::nonNull)
                .toList();
        solutions.prepare(game.rules(), levels, budget).join();
    }

    @Override
    public boolean isDefault() {
        return true;
    }

    @Override
    public boolean hasTotals() {
        return true;
    }

    @Override
    public OptionalInt total(Generala game, String player) {
        var card = game.card(player);
        boolean gaveUp = game.table().player(player).resigned()
                && requireNonNull(game.table().result()).reason() != EndReason.SERVED_GENERALA;
        return gaveUp || card.roundsPlayed() == game.rules().rounds()
                ? OptionalInt.of(card.total())
                : OptionalInt.empty();
    }

    @Override
    public Function<History, Map<String, Assessment>> assessor(Generala game, Budget budget) {
        var solution = solutions.forJudging(game.rules(), budget);
        return history -> {
            var end = history.replay(game);
            return Assessments.of(end, Review.of(solution, end, history));
        };
    }
}
