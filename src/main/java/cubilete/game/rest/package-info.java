/** The routes that every game has. Each parses, calls the service once, and presents. */
@NullMarked
package cubilete.game.rest;

import org.jspecify.annotations.NullMarked;
