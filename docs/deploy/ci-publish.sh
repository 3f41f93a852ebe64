#!/bin/sh
# One day's work on a machine that keeps nothing. The archive lives in a private bucket.
# Usage, in a folder with puzzlepress.toml: ci-publish.sh REMOTE:PRIVATE/archive.db REMOTE:PUBLIC
set -eu
archive=$1 site=$2
export PUZZLEPRESS_DIR=.

# If the archive does not arrive, restore stops the job: publish would start a new one, with other puzzles.
rclone copyto "$archive" saved.db
puzzlepress restore saved.db

# One failing series holds up no other, but fails the job in the end.
result=0
puzzlepress publish || result=$?

# Save first, so that readers see nothing that the archive could lose.
puzzlepress backup saved.db
rclone copyto saved.db "$archive"
"$(dirname "$0")/rclone-s3.sh" "$site"
exit "$result"
