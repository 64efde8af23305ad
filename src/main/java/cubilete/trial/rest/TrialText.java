package cubilete.trial.rest;

import static java.util.stream.Collectors.joining;

import cubilete.generala.rest.StrategyText;
import cubilete.text.Grid;
import cubilete.text.Language;
import cubilete.text.Message;
import cubilete.text.Words;
import cubilete.trial.TrialState;
import cubilete.trial.play.Report;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A trial for a terminal: its positions, or in the end its report. */
record TrialText(TrialState state, Language language) {
    String draw() {
        var trial = state.trial();
        var title = Stream.of(
                language.say("trial.view.title", "count", trial.games),
                state.player(),
                trial.name,
                state.solitaires().areOver()
                        ? null
                        : language.say(
                                "trial.view.step", "step", state.solitaires().step()),
                state.seed() == null ? null : language.say("trial.view.seed", "seed", state.seed()));
        return title.filter(Objects::nonNull).collect(joining(" · ", "", "\n\n"))
                + state.report()
                        .map(report -> verdict(report) + mistakes(report))
                        .orElseGet(this::positions);
    }

    private String positions() {
        var grid = Grid.headed(language.say("trial.view.positions"));
        for (var solitaire : state.solitaires().unfinished()) {
            var position = solitaire.position();
            var options = position.options().stream()
                    .map(option -> language.say(option.box().label()) + " " + option.points())
                    .collect(joining(", "));
            grid.row(
                    String.valueOf(solitaire.game()),
                    StrategyText.faces(position.turn().dice()),
                    String.valueOf(position.turn().rollsLeft()),
                    options);
        }
        return grid.draw(4) + language.say("trial.view.next", "path", TrialResource.pathOf(state.trial().id)) + "\n";
    }

    private String verdict(Report report) {
        var grid = Grid.headed(language.say("trial.view.rivals"))
                .row(
                        language.say("trial.view.program"),
                        figure(report.skill(), report.skillMargin()),
                        figure(report.mean(), report.meanMargin()));
        report.rivals()
                .forEach(rival -> grid.row(
                        Words.of(rival.bot()), language.decimal(rival.skill()), language.decimal(rival.mean())));
        return language.say(
                        "trial.view.verdict",
                        "mean",
                        figure(report.expectedMean(), report.skillMargin()),
                        "par",
                        language.decimal(report.par()))
                + "\n" + grid.draw(1);
    }

    private String mistakes(Report report) {
        var moves = new StrategyText(language);
        var rules = state.solitaires().deal().rules();
        var text = new StringBuilder("\n")
                .append(language.say(report.mistakes().isEmpty() ? "trial.view.flawless" : "trial.view.costliest"));
        for (var mistake : report.mistakes()) {
            text.append('\n')
                    .append(language.say(
                            "trial.view.mistake",
                            "cost",
                            language.decimal(mistake.cost()),
                            "dice",
                            StrategyText.faces(mistake.dice()),
                            "throws",
                            Message.of("generala.view.throws-left", "count", mistake.rollsLeft()),
                            "move",
                            moves.tell(mistake.move(), mistake.position(rules)),
                            "best",
                            moves.tell(mistake.best(), mistake.position(rules)),
                            "open",
                            rules.openOn(mistake.position(rules).card())));
        }
        return text.append('\n').toString();
    }

    private String figure(double value, @Nullable Double margin) {
        return language.decimal(value) + (margin == null ? "" : " ± " + language.decimal(margin));
    }
}
