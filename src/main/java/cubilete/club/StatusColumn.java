package cubilete.club;

import cubilete.engine.Status;
import cubilete.platform.db.WordColumn;
import jakarta.persistence.Converter;

/** A game's status, as a club's tables hold it. */
@Converter(autoApply = true)
class StatusColumn extends WordColumn<Status> {
    StatusColumn() {
        super(Status.class);
    }
}
