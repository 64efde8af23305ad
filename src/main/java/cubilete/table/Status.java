package cubilete.table;

public enum Status {
    WAITING,
    PLAYING,
    FINISHED
}
