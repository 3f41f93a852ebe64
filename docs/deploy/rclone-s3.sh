#!/bin/sh
# Sends ./public to a bucket so that no page arrives before what it links to.
# Usage, in the press folder: rclone-s3.sh REMOTE:BUCKET[/PATH]
set -eu
target=$1

# A sync from a site that is not there would empty the bucket.
[ -f public/index.html ] || { echo "there is no site in $PWD/public" >&2; exit 1; }

# The press retries by itself, with backoff.
send() { rclone "$@" --checksum --fast-list --retries 1 --low-level-retries 2; }

send copy public/assets "$target/assets" --header-upload 'Cache-Control: public, max-age=31536000, immutable'
send copy public "$target" --include '/[0-9]*/[0-9]*/[0-9]*/**' --header-upload 'Cache-Control: no-cache'
send sync public "$target" --exclude '/.drafts/**' --delete-after --header-upload 'Cache-Control: no-cache'
