/** The operator's lists. */
@NullMarked
package cubilete.admin.view;

import org.jspecify.annotations.NullMarked;
