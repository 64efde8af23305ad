package cubilete.engine;

public enum Status {
    WAITING,
    PLAYING,
    FINISHED
}
