#!/bin/sh
# One day's work on a machine that keeps nothing. The archive lives in a private bucket.
# Usage, in a folder with puzzlepress.toml: ci-publish.sh REMOTE:PRIVATE/archive.db REMOTE:PUBLIC
set -eu
export PUZZLEPRESS_DIR=.

# publish runs this part as its deploy command, so the hooks hear how the upload went.
if [ "$1" = --deploy ]; then
  archive=$2 site=$3
  # Save first, so that readers see nothing that the archive could lose.
  puzzlepress backup saved.db
  rclone copyto saved.db "$archive"
  exec sh "$(dirname "$0")/rclone-s3.sh" "$site"
fi
archive=$1 site=$2

# If the archive does not arrive, the job stops: publish would start a new one, with other puzzles.
if ! { rclone copyto "$archive" saved.db && puzzlepress restore saved.db; }; then
  puzzlepress alert "the archive could not be brought back from $archive, so nothing is published" || true
  exit 1
fi
exec puzzlepress publish -- sh "$0" --deploy "$archive" "$site"
