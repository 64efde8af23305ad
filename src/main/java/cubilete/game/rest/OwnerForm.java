package cubilete.game.rest;

import cubilete.game.NewGame;
import cubilete.platform.access.Caller;
import cubilete.platform.json.Fields;
import java.util.List;
import java.util.Optional;

/** The part of a request to create a game that gives it an owner. */
public interface OwnerForm {

    List<String> fields();

    /** Empty if the request names no owner. */
    Optional<NewGame> read(Fields fields, NewGameForm usual, Caller caller);
}
