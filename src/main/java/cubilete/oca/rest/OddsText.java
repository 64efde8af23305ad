package cubilete.oca.rest;

import cubilete.oca.odds.Chances;
import cubilete.oca.odds.OcaSimulation;
import cubilete.text.Grid;
import cubilete.text.Language;

/** Chances and simulations for a terminal. */
record OddsText(Language language) {
    String of(Chances chances) {
        var grid = Grid.headed(language.say("oca.view.chances"));
        chances.players().forEach(player -> grid.row(player.name(), language.percent(player.probability())));
        return close(grid, chances.draw())
                + (chances.method() == Chances.Method.EXACT ? language.say("oca.view.exact") : margin(chances.margin()))
                + "\n";
    }

    String of(OcaSimulation simulation) {
        var grid = Grid.headed(language.say("oca.view.chances"));
        for (int seat = 0; seat < simulation.winShares().size(); seat++) {
            grid.row(
                    String.valueOf(seat + 1),
                    language.percent(simulation.winShares().get(seat)));
        }
        return close(grid, simulation.drawShare()) + margin(simulation.margin()) + "\n"
                + language.say("oca.view.mean-moves", "throws", language.decimal(simulation.meanMoves())) + "\n";
    }

    private String close(Grid grid, double draw) {
        return grid.rule()
                .row(language.say("oca.view.draw"), language.percent(draw))
                .draw(1);
    }

    private String margin(double margin) {
        return language.say("oca.view.simulated", "margin", language.percent(margin));
    }
}
