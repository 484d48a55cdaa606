"""What each connected viewer is sent: snapshots, patches, presence, signals and cheers."""
