/** Clubs as JSON, text and CSV. */
@NullMarked
package cubilete.club.view;

import org.jspecify.annotations.NullMarked;
