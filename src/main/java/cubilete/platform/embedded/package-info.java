/** The service's own PostgreSQL, for whoever has none. */
@NullMarked
package cubilete.platform.embedded;

import org.jspecify.annotations.NullMarked;
