/** What one client may use of a replica, and for how long. Past a limit the answer is a refusal, never a wait. */
@NullMarked
package cubilete.platform.limits;

import org.jspecify.annotations.NullMarked;
