/** HTTP for every game: the shared routes, problems, limits and streams. */
@NullMarked
package cubilete.http;

import org.jspecify.annotations.NullMarked;
