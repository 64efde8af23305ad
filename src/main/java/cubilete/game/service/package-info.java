/** Creates, changes and reads games, in plain values: authorise, decide, commit. */
@NullMarked
package cubilete.game.service;

import org.jspecify.annotations.NullMarked;
