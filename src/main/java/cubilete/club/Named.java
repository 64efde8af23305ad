package cubilete.club;

/**
 * Something, with the names of the members in it.
 *
 * @param <T> what has only their ids
 */
public record Named<T>(T value, MemberNames names) {}
