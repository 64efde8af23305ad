package cubilete.club;

import cubilete.engine.Names;
import cubilete.error.Reason;
import cubilete.text.Ids;

/** What a member may be called. */
public final class MemberName {
    /** Bounds the names that one lookup reads. They differ only in accents and spaces. */
    public static final int MAX_ALIKE = 20;

    private MemberName() {}

    /** A request may name a member by id, so no name may be taken for one. */
    public static String clean(String field, String typed) {
        var name = Names.cleanNew(field, typed);
        if (Ids.parse(Names.outline(name)).isPresent()) {
            throw Reason.BAD_CHARACTERS.at(field, "field.like-an-id");
        }
        // In a path, two dots would name the club itself.
        if (name.equals(".") || name.equals("..")) {
            throw Reason.BAD_CHARACTERS.at(field, "field.only-dots");
        }
        return name;
    }
}
