/** What a game tells its owner, and the outbox through which it does. */
@NullMarked
package cubilete.game.report;

import org.jspecify.annotations.NullMarked;
