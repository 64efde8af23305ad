/** PostgreSQL: rows in, rows out. It knows no game, and holds each one's state and events as JSON text. */
@NullMarked
package cubilete.game.store;

import org.jspecify.annotations.NullMarked;
