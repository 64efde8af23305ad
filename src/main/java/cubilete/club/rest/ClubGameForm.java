package cubilete.club.rest;

import cubilete.club.Club;
import cubilete.club.ClubRules;
import cubilete.club.Clubs;
import cubilete.club.member.ClubAccess;
import cubilete.club.seating.ClubTie;
import cubilete.engine.Command;
import cubilete.engine.Settings;
import cubilete.game.NewGame;
import cubilete.game.codec.CommonFields;
import cubilete.game.rest.NewGameForm;
import cubilete.game.rest.OwnerForm;
import cubilete.platform.access.Caller;
import cubilete.platform.json.Fields;
import cubilete.platform.json.Values;
import cubilete.text.Message;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The body of a request to create a game in a club. */
@Singleton
class ClubGameForm implements OwnerForm {

    private final Clubs clubs;
    private final ClubAccess access;

    ClubGameForm(Clubs clubs, ClubAccess access) {
        this.clubs = clubs;
        this.access = access;
    }

    @Override
    public List<String> fields() {
        return List.of("club", "invite", "rated");
    }

    @Override
    public Optional<NewGame> read(Fields fields, NewGameForm usual, Caller caller) {
        if (!fields.has("club")) {
            Stream.of("invite", "rated").forEach(field -> fields.forbid(field, "field.needs-club", "other", "club"));
            return Optional.empty();
        }
        var club = clubs.require(Club.id(fields.require("club", Values.TEXT, Message.of("field.give-text"))));
        var creator = access.of(club.id, caller).requireMember();
        var arrivals = NewGameForm.Arrivals.read(fields);
        var invited = fields.list("invite", Settings.MAX_PLAYERS, CommonFields.NAME);
        var settings = settings(fields, usual);
        var seed = usual.seed(fields, settings);
        var type = usual.type();
        var clubRules = ClubRules.inFull(type, club.rules());
        var rules = fields.get(
                        "rules",
                        (path, own) -> ClubRules.form(type).read(path, ClubRules.overriding(type, club.rules(), own)))
                .orElse(clubRules);
        boolean mayBeRated = (!fields.has("rules") || ClubRules.haveOneMeaning(rules, clubRules))
                && settings.hasTrustedDice(creator.organiser);
        boolean rated = fields.get("rated", Values.FLAG).orElse(mayBeRated);
        if (rated && !mayBeRated) {
            fields.forbid("rated", "field.cannot-be-rated");
        }
        var everyone = new ArrayList<Command>(arrivals.joins(List.of(creator.id.toString())));
        invited.forEach(guest -> everyone.add(new Command.Invite(guest)));
        return Optional.of(new NewGame(
                rated && !fields.has("advice") ? settings.withoutAdvice() : settings,
                rules,
                seed,
                everyone,
                ClubTie.to(club, rated)));
    }

    private static Settings settings(Fields fields, NewGameForm usual) {
        var settings = usual.settings(fields, true);
        if (settings.isPublic()) {
            fields.forbid("public", "field.club-is-private", "other", "club");
        }
        if (!settings.hasSeats()) {
            fields.forbid("access", "field.club-has-seats", "other", "club");
        }
        return settings;
    }
}
