package cubilete.contract;

import static cubilete.testing.Api.idOf;

import cubilete.club.Family;
import cubilete.testing.Api;
import java.util.List;
import java.util.Optional;

/** The states of a trial. Outside a club it has two games of one round. */
enum TrialScene implements Scene {
    BEGUN,
    THROWN,
    FINISHED,
    IN_A_CLUB,
    DELETED;

    @Override
    public Staged stage(String kind) {
        if (this == IN_A_CLUB) {
            var club = Family.of("Juan");
            var trial = club.as("Juan").create("generala/trials", "{'club': '" + club.id + "'}");
            return new Staged(
                    idOf(trial),
                    List.of(club.tokens.get("Sara"), club.tokens.get("Juan")),
                    Optional.of(new Staged.Club(club.id, club.ids.get("Juan"), "", Staged.NO_ID, Staged.NO_ID)));
        }
        var api = Api.local();
        var trial = api.create("generala/trials", "{'games': 2, 'seed': 'scene', 'rules': {'rounds': 1}}");
        switch (this) {
            case THROWN ->
                api.post(trial + "/moves", "{'step': 0, 'moves': [{}, {}]}").expect(200);
            case FINISHED ->
                api.post(trial + "/moves", "{'step': 0, 'moves': [{'box': 'ones'}, {'box': 'twos'}]}")
                        .expect(200);
            case DELETED -> api.delete(trial).expect(204);
            default -> {}
        }
        return new Staged(idOf(trial), List.of());
    }
}
