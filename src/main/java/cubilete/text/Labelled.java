package cubilete.text;

/** A constant that sentences call by a name of their own language, where others stand as their API word. */
public interface Labelled {

    Message label();
}
