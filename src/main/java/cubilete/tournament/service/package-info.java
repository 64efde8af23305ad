/** Creating tournaments, entering them, and running their rounds. */
@NullMarked
package cubilete.tournament.service;

import org.jspecify.annotations.NullMarked;
