package cubilete.club.log;

import cubilete.club.Club;

/** Something that has its own place in clubs' logs, as a webhook does. */
public interface LogReader {

    /** Within the transaction that made the log grow. */
    void logGrew(Club club);

    /** The last event that it no longer needs. Retention trims none after that. */
    long doneWith(Club club);
}
