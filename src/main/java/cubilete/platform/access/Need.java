package cubilete.platform.access;

/**
 * What the repeat of a request must still have, to be given the first answer. What that request itself gave up is not
 * needed. It is stored as its word.
 */
public enum Need {
    NOTHING,
    /** Any token that came with it is still a member's.  */
    TOKEN,
    SEAT,
    ORGANISER
}
