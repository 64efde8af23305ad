/** Finding PostgreSQL, or running it, and telling when it is away. */
@NullMarked
package cubilete.platform.db;

import org.jspecify.annotations.NullMarked;
