/** What every game shares: players, order, status, events and refusals. Plain Java, with no clock, I/O or chance. */
@NullMarked
package cubilete.engine;

import org.jspecify.annotations.NullMarked;
