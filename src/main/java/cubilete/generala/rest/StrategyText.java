package cubilete.generala.rest;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import cubilete.generala.StrategyService;
import cubilete.generala.rules.Position;
import cubilete.generala.strategy.Advice;
import cubilete.generala.strategy.Choice;
import cubilete.generala.strategy.Move;
import cubilete.generala.strategy.Review;
import cubilete.generala.strategy.Simulation;
import cubilete.text.Grid;
import cubilete.text.Language;
import cubilete.text.Words;
import java.util.Comparator;
import java.util.List;

/** Odds, advice, reviews and simulations for a terminal. */
public record StrategyText(Language language) {
    private static final int COSTLIEST = 10;

    String of(StrategyService.Outlook outlook) {
        var now = outlook.options().stream()
                .collect(toMap(Position.Option::box, option -> String.valueOf(option.points())));
        var grid = Grid.headed(language.say("generala.view.odds"));
        for (var odds : outlook.odds()) {
            grid.row(
                    language.say(odds.box().label()),
                    now.getOrDefault(odds.box(), ""),
                    language.percent(odds.probability()),
                    faces(odds.holdFaces()),
                    language.decimal(odds.expectedPoints()));
        }
        return grid.draw(1);
    }

    String of(Advice advice) {
        var grid = Grid.headed(language.say("generala.view.advice"));
        for (var move : advice.moves()) {
            grid.row(
                    tell(move),
                    language.decimal(move.expectedTotal()),
                    language.decimal(advice.expectedTotal() - move.expectedTotal()));
        }
        return grid.draw(1);
    }

    String of(Review review) {
        var grid = Grid.headed(language.say("generala.view.review"));
        for (var player : review.players()) {
            grid.row(
                    player.name(),
                    String.valueOf(player.total()),
                    language.decimal(player.par()),
                    language.decimal(player.luck()),
                    language.decimal(player.skill()),
                    language.decimal(player.unplayed()));
        }
        return grid.draw(1) + review.players().stream().map(this::mistakes).collect(joining());
    }

    String of(List<Simulation.Result> results) {
        var grid = Grid.headed(language.say("generala.view.simulation"));
        for (var result : results) {
            grid.row(
                    Words.of(result.bot()),
                    language.decimal(result.meanScore()),
                    language.decimal(result.stdDev()),
                    language.percent(result.winShare()),
                    language.percent(result.winShareMargin()));
        }
        return grid.draw(1);
    }

    private String mistakes(Review.Player player) {
        var costliest = player.decisions().stream()
                .filter(decision -> decision.cost() > 0)
                .sorted(Comparator.comparingDouble(Review.Decision::cost).reversed())
                .limit(COSTLIEST)
                .toList();
        if (costliest.isEmpty()) {
            return "";
        }
        var grid = Grid.headed(language.say("generala.view.decisions"));
        for (var decision : costliest) {
            grid.row(
                    String.valueOf(decision.round()),
                    tell(decision.played()),
                    tell(decision.best()),
                    language.decimal(decision.cost()));
        }
        return "\n" + language.say("generala.view.costliest", "player", player.name()) + "\n" + grid.draw(3);
    }

    private String tell(Choice choice) {
        return tell(choice.move(), choice.points() == 0);
    }

    public String tell(Move move, Position position) {
        return tell(
                move,
                position.options().stream().anyMatch(option -> option.box() == move.box() && option.points() == 0));
    }

    private String tell(Move move, boolean crosses) {
        if (move.box() != null) {
            return language.say(crosses ? "generala.view.cross" : "generala.view.write", "box", move.box());
        }
        return move.holdFaces().isEmpty()
                ? language.say("generala.view.throw-all")
                : language.say("generala.view.keep", "held", faces(move.holdFaces()));
    }

    public static String faces(List<Integer> faces) {
        return faces.stream().map(String::valueOf).collect(joining(" "));
    }
}
