/** What whoever runs the service may see and do. */
@NullMarked
package cubilete.admin;

import org.jspecify.annotations.NullMarked;
