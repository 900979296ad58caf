"""Microphone, speaker and voices, behind `system.SoundSystem`.

Every device and speech engine runs in a child process of its own. Their libraries can hang, abort or
need a fresh start after a replug, and a child can simply be killed; nor does a busy host make sound stutter.
"""
