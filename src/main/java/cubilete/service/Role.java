package cubilete.service;

/** Who may use a route in a game with seats. In an open game anyone may use any. */
public enum Role {
    ANYONE,
    PLAYER,
    HOST
}
